# The site that `make docs` builds. Paths are those of the checkout.
project:
  type: website
  output-dir: site
  render: [nbs/index.ipynb, nbs/, docs/, CHANGELOG.md]

execute:
  enabled: false

format:
  html:
    theme: default  # needs no font from the network
    fontsize: 15px  # so that a line of code fits
    toc: true
    html-math-method: mathml  # needs no script from the network
    code-copy: true
    tbl-colwidths: false
    include-in-header:
      - text: "<style>.cell-output img {max-width: 100%; height: auto}</style>"
    grid: {body-width: 980px}

website:
  title: personarl
  search: true
  page-navigation: true
  sidebar:
    style: docked
    search: true
    collapse-level: 1
    contents:
      - nbs/index.ipynb
      - section: "1. The reward model"
        contents:
          - auto: nbs/01_reward/*.ipynb
          - auto: nbs/01_reward/evaluation/*.ipynb
      - section: "2. PARPO"
        contents:
          - auto: nbs/02_parpo/*.ipynb
          - auto: nbs/02_parpo/evaluation/*.ipynb
      - section: "3. The skill graph"
        contents:
          - auto: nbs/03_psgm/*.ipynb
          - auto: nbs/03_psgm/evaluation/*.ipynb
      - section: "4. The memory"
        contents:
          - auto: nbs/04_memory/*.ipynb
          - auto: nbs/04_memory/evaluation/*.ipynb
      - section: "5. PAHF"
        contents:
          - auto: nbs/05_pahf/*.ipynb
          - auto: nbs/05_pahf/evaluation/*.ipynb
      - section: "6. RP-Reasoner"
        contents:
          - auto: nbs/06_rp_reasoner/*.ipynb
          - auto: nbs/06_rp_reasoner/evaluation/*.ipynb
      - section: "7. PREFINE"
        contents:
          - auto: nbs/07_prefine/*.ipynb
          - auto: nbs/07_prefine/evaluation/*.ipynb
      - section: "8. VQRA"
        contents:
          - auto: nbs/08_vqra/*.ipynb
          - auto: nbs/08_vqra/evaluation/*.ipynb
      - section: "9. The assistant"
        contents:
          - auto: nbs/09_assistant/*.ipynb
          - auto: nbs/09_assistant/evaluation/*.ipynb
      - nbs/reference.ipynb
      - section: Manual
        contents: docs/*.md
      - CHANGELOG.md
      - section: Shared code
        contents: nbs/lib/**
