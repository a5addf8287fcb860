# The site that `make docs` builds. Paths are those of the checkout.
project:
  type: website
  output-dir: site
  render: [nbs/index.ipynb, nbs/, docs/, CHANGELOG.md, recorded/README.md]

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
        contents: nbs/01_reward/*.ipynb
      - section: "2. PARPO"
        contents: nbs/02_parpo/*.ipynb
      - section: "3. The skill graph"
        contents: nbs/03_psgm/*.ipynb
      - section: "4. The memory"
        contents: nbs/04_memory/*.ipynb
      - section: "5. PAHF"
        contents: nbs/05_pahf/*.ipynb
      - section: "6. RP-Reasoner"
        contents: nbs/06_rp_reasoner/*.ipynb
      - section: "7. PREFINE"
        contents: nbs/07_prefine/*.ipynb
      - section: "8. VQRA"
        contents: nbs/08_vqra/*.ipynb
      - section: "9. The assistant"
        contents: nbs/09_assistant/*.ipynb
      - nbs/reference.ipynb
      - section: Manual
        contents: docs/*.md
      - CHANGELOG.md
      - section: Shared code
        contents: nbs/lib/**
