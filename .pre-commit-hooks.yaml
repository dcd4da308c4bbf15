- id: compat-check
  name: compat check
  description: Fails when a dependency file holds a stack that cannot work. Give the machine in args.
  entry: compat-check-files
  language: python
  files: |
    (?x)(^|/)(
      (requirements|constraints)[^/]*\.(txt|in) | environment[^/]*\.ya?ml | Dockerfile[^/]*
      | (pyproject|pixi|pylock(\.[^/.]+)?)\.toml | (uv|poetry)\.lock | Pipfile(\.lock)? | setup\.(py|cfg) | [^/]*\.ipynb
    )$

- id: compat-matrix
  name: compat matrix --check
  description: Fails when a table between compat's markers is stale.
  entry: compat matrix --check
  language: python
  files: \.(md|rst)$
