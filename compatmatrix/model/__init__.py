"""The types that all the rest speaks in. They import nothing else of ours. The commonest are gathered here."""

from compatmatrix.model.answer import Answer, Conflict, Fix, Part, Pin, Reason, Setup, Support, Verdict
from compatmatrix.model.catalog import Catalog
from compatmatrix.model.components import ABSENT, BuildSet, Component, ReleaseSet, forbids_absence
from compatmatrix.model.platforms import ANY_PLATFORM, ARCHES, SYSTEM_TITLES, SYSTEMS, USUAL_PLATFORM
from compatmatrix.model.releases import CPU, EVIDENCE, OWN_RELEASE, Build, Gpu, Release, Runtime, Workload, weakest
from compatmatrix.model.request import PYPI, Files, Request, Wanted, normalised
from compatmatrix.model.rules import BY_PLATFORM, BY_VENDOR, Clause, Level, Origin, Row, Rule, literal
from compatmatrix.model.run import Run
from compatmatrix.model.specs import GPU, TARGET, VERSIONED, ComponentSpec, VendorSpec, bundled_name
