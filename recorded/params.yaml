# The samples that a 3B model gets through on two cores. A larger sample begins with the same cases.
pahf:
  methods: [pahf, no-memory]
  model_user: true
  embodied: {users: 12, errands: 4}
  shopping: {users: 1, errands: 4}
  max_tokens: 80

rpeval:
  methods: [rp-reasoner, vanilla, reminder, likelihood, prior, gate]
  sample_endpoints: true
  sample: {explicit-single: 90, implicit-single: 0, explicit-multi: 0, implicit-multi: 0}
  most_replies: 21  # records, which have 20 requests
  replies_for: [rp-reasoner, vanilla, reminder]
  reply_instruction: Answer in under 50 words.
  max_tokens: 128

mpt:
  methods: [prefine, base, rag, latent]
  sample_endpoints: true
  sample: 25
  sample_kinds: [recall, induction, transfer]
  sample_free: false
  max_tokens: 128

apeb:
  methods: [vqra, single-prompt, react]
  sample_endpoints: true
  sample: 40
  most_cases: {react: 10}
  judge: false
  max_tokens: 160

recall:
  methods: [personarl-reader, no-memory-reader, both-reader]
  sample: 120
