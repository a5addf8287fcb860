# Replies and their judge cost several times what labels do, so they meet the first requests of the same sample.
rpeval:
  methods: [rp-reasoner, vanilla]
  sample_endpoints: true
  sample: {explicit-single: 20, implicit-single: 0, explicit-multi: 0, implicit-multi: 0}
  reply_instruction: Answer in under 50 words.
  max_tokens: 128
