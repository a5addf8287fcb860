# The worked examples that come before VQRA's two prompts: each a case, and the reply to it.
rewrite:
  - - |-
      A shopper's history:
      r1. bought: Trekko ultralight tent
      r2. bought: Cat food
      r3. bought: Trekko titanium cup
      They search for: stove
    - Trekko lightweight camping stove
  - - |-
      A shopper's history:
      r1. bought: Garden hose
      They search for: blue socks
    - blue socks
rank:
  - - |-
      A shopper's history:
      r1. bought: Cat food
      r2. bought: Trekko ultralight tent

      Candidates:
      A. Cast-iron stove
      B. Gas stove
      C. Kitchen stove
      D. Trekko pocket stove
      E. Toy stove
      F. Light camp stove

      They search for: stove

      Which candidate will they buy?
    - target: a light Trekko stove
      evidence: [{record: r2, reason: camps with Trekko}]
      ranking: [D, F, B, A, C]
