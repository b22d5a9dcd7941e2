root: README
subtrees:
  - entries:
      - file: docs/concepts
  - caption: Link it
    entries:
      - file: docs/tutorial
      - file: docs/guides/cpp
      - file: docs/guides/engine
      - file: docs/guides/rollback
      - file: docs/guides/c
  - caption: Import it
    entries:
      - file: docs/guides/python
      - file: docs/guides/pilots
      - file: docs/guides/bots
      - file: docs/guides/gymnasium
      - file: docs/guides/own-game
      - file: docs/guides/tiles
  - caption: Benchmark placement
    entries:
      - file: docs/guides/placement
      - file: docs/guides/plug-ins
  - caption: Look up
    entries:
      - file: docs/reference/rules
      - file: docs/reference/arena
      - file: docs/reference/observations
      - file: docs/reference/formats
      - file: docs/reference/determinism
      - file: docs/reference/performance
  - caption: Every name
    entries:
      - file: docs/api/cpp
        entries:
          - file: docs/api/cpp/engine
          - file: docs/api/cpp/snake
          - file: docs/api/cpp/arena
          - file: docs/api/cpp/tiles
      - file: docs/api/c
      - file: docs/api/python
        entries:
          - file: docs/api/python/snake
          - file: docs/api/python/arena
          - file: docs/api/python/tiles
          - file: docs/api/python/envs
          - file: docs/api/python/pettingzoo
          - file: docs/api/python/sb3
  - caption: Play
    entries:
      - file: docs/games/souiller
      - file: docs/games/vanix
      - file: docs/games/solitile
      - file: docs/games/data-folder
  - caption: Change it
    entries:
      - file: docs/architecture
      - file: docs/contributing
      - file: CHANGELOG
