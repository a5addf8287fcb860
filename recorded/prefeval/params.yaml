# RP-Reasoner's labels in English. Each request has a preference that binds, and one to ignore.
rpeval:
  methods: [rp-reasoner, vanilla, reminder, likelihood, prior, gate]
  sample_endpoints: true
  sample: {explicit-single: 45, implicit-single: 0, explicit-multi: 0, implicit-multi: 0}
  replies: false
  english_gate: false
  max_tokens: 128
