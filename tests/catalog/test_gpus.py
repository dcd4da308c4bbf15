import pytest

from compatmatrix import InputError
from compatmatrix.catalog.gpu_names import find_gpu
from compatmatrix.catalog.opening import open_catalog
from compatmatrix.model import Gpu
from compatmatrix.vendors import GpuCode, vendor_module


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("gfx90a:xnack-", "gfx90a"),
        ("GFX1030", "gfx1030"),
        ("8.6", "sm_86"),
        ("sm120", "sm_120"),
        ("sm_90a", "sm_90"),
        ("RX 6800", "gfx1030"),
        ("7900xtx", "gfx1100"),
        ("AMD Radeon(TM) RX 7600 XT", "gfx1102"),
        ("mi300x", "gfx942"),
        ("AMD RYZEN AI MAX+ 395 w/ Radeon 8060S", "gfx1151"),
        ("Navi 21 [Radeon RX 6800/6800 XT / 6900 XT]", "gfx1030"),
        ("NVIDIA A100-SXM4-80GB", "sm_80"),
        ("a100-80g", "sm_80"),
        ("NVIDIA H100 80GB HBM3", "sm_90"),
        ("Tesla V100-PCIE-16GB", "sm_70"),
        ("A10G", "sm_86"),
        ("NVIDIA GeForce RTX 4050 Laptop GPU", "sm_89"),
        ("GeForce GTX 1660 Ti with Max-Q Design", "sm_75"),
        ("NVIDIA RTX 4000 Ada Generation", "sm_89"),
        ("Quadro RTX 4000", "sm_75"),
        ("TITAN X", "sm_61"),
        ("GTX TITAN X", "sm_52"),
        ("GA102 [GeForce RTX 3090]", "sm_86"),
        ("3090", "sm_86"),
        ("1002:73bf", "gfx1030"),
        ("0x744c", "gfx1100"),
        ("10DE:2204", "sm_86"),
        ("cpu", "cpu"),
    ],
)
def test_names_as_people_type_them(typed, target):
    assert find_gpu(open_catalog(), typed).target == target


def test_every_name_in_the_catalog_finds_its_own_target():
    catalog = open_catalog()
    products = [gpu for gpu in catalog.gpus.releases if gpu.product]
    assert [gpu.product for gpu in products if find_gpu(catalog, gpu.product).target != gpu.target] == []


@pytest.mark.parametrize("typed", ["RTX 9090", "gfx1999", "sm_990", "1002:0001", "RTX 3090 Ultra"])
def test_a_name_that_could_be_real_is_unknown(typed):
    found = find_gpu(open_catalog(), typed)
    assert not found.target
    assert "catalog has no" in found.doubt


@pytest.mark.parametrize(
    ("typed", "advice"), [("gfx103O", "gfx1030"), ("sm_8x6", "sm_86"), ("", "RX 6800"), ("?", "gfx")]
)
def test_a_malformed_one_is_an_error(typed, advice):
    with pytest.raises(InputError, match=advice):
        find_gpu(open_catalog(), typed)


@pytest.mark.parametrize(
    ("gpu", "machine_code", "ptx", "way"),
    [
        (Gpu("sm_89"), ["sm_86"], [], "native"),
        (Gpu("sm_80"), ["sm_86"], [], "none"),
        (Gpu("sm_90"), ["sm_86"], [], "none"),
        (Gpu("sm_120"), ["sm_86"], ["compute_90"], "ptx"),
        (Gpu("sm_120"), [], ["compute_90a"], "none"),
        (Gpu("sm_103"), ["sm_100a"], [], "none"),
        (Gpu("sm_103"), ["sm_100f"], [], "native"),
        (Gpu("sm_120"), [], ["compute_100f"], "none"),
        (Gpu("sm_87", exact=True), ["sm_86"], [], "doubtful"),
        (Gpu("gfx1031"), ["gfx1030"], [], "none"),
        (Gpu("gfx1031", generic_targets="gfx10-3-generic"), ["gfx10-3-generic"], [], "native"),
        (Gpu("gfx906"), ["gfx906:xnack-"], [], "native"),
    ],
)
def test_which_code_a_gpu_runs(gpu, machine_code, ptx, way):
    vendor = vendor_module("amd" if gpu.target.startswith("gfx") else "nvidia")
    assert vendor.fit(gpu, GpuCode(tuple(machine_code), tuple(ptx))) == way


@pytest.mark.parametrize(
    ("instance", "target"),
    [
        ("g5.xlarge", "sm_86"),
        ("G4DN.12XLARGE", "sm_75"),
        ("g4ad.xlarge", "gfx1011"),
        ("p6-b200.48xlarge", "sm_100"),
        ("a2-highgpu-1g", "sm_80"),
        ("g2-standard-4", "sm_89"),
        ("Standard_NC4as_T4_v3", "sm_75"),
        ("Standard_NC6s_v3", "sm_70"),
        ("Standard_NV12s_v3", "sm_52"),
        ("Standard_NC40ads_H100_v5", "sm_90"),
    ],
)
def test_an_instance_type_names_its_gpu(ask, instance, target):
    assert ask(f"check --gpu {instance}")["gpus"] == [target]


@pytest.mark.parametrize("instance", ["n1-standard-4", "g5.", "m5.xlarge", "Standard_NCs_v3"])
def test_an_instance_type_with_no_known_gpu_is_not_guessed(ask, instance):
    assert ask(f"solve --gpu {instance} --framework torch")["verdict"] == "unknown"


def test_an_instance_type_brings_its_architecture(ask):
    assert ask("solve --gpu g5g.xlarge --framework jax")["stack"]["arch"] == "aarch64"
    assert ask("check --gpu g5g.xlarge --arch x86_64")["verdict"] == "conflict"
