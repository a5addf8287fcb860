# The report pages of the suites with a language model.
#   parts   the names of two charts: of the methods without a language model, and of those with one
#   drawn   their metrics
#   pairs   methods that are compared in words on the first metric; the first of each pair stands out
#   tables  further parts. One is left out if no method has its metrics. Its text may name fields of `meta`.
pahf:
  parts: [bayes, conditions]
  drawn: [sr_phase2, sr_phase4]
  pairs: [[pahf, no-memory], [bayes, always-abstain]]
  tables:
    sweep:
      title: Questions and noise
      text: In bayes-noise users misspeak that often. In bayes-cost a question must bring that many bits.
      metrics: [questions, ff_phase1, acpe_phase1]
rpeval:
  parts: [labels, model]
  drawn: [accuracy, micro, macro]
  pairs: [[gate, query-blind], [rp-reasoner, vanilla]]
  tables:
    forms:
      title: Stated and implied preferences
      metrics: [accuracy_explicit, accuracy_implicit, micro_explicit, micro_implicit]
    replies:
      title: Replies
      text: Judged by {judge}.
      metrics: [use_accuracy, use_macro, FB, UPB, RII, LF, VG, overall, reply_failed, judge_failed]
mpt:
  parts: [latent, model]
  drawn: [p_em, p_em_recall, p_em_induction, p_em_transfer]
  pairs: [[latent, constant], [prefine, base]]
  tables:
    scores: {title: Other scores, metrics: [p_em_unseen, oa_f1, ea_f1, failed]}
    costs: {title: What a memory costs, metrics: [memory_tokens, memory_share]}
apeb:
  parts: [rankers, model]
  drawn: [hit_at_1, hit_at_1_refined, hit_at_1_random]
  pairs: [[personarl, query-only], [vqra, single-prompt]]
  tables:
    history:
      title: What the history is worth
      metrics: [hit_at_1, hit_at_1_history_none, hit_at_1_history_other]
    five: {title: The first five, metrics: [hit_at_5, hit_at_5_refined]}
    rubric:
      title: The rubric
      text: Graded by {judge}.
      metrics: [QI, PQ, RQ, AR, judge_failed]
# The memory's page has a part for each source. `compared` are the metrics that are also put in words.
talk:
  kept:
    title: What is kept (LAPS, CLINC)
    metrics: [recall, precision, errand_notes, words, marked]
    compared: [recall, precision]
    text: >-
      Here n counts people, or requests. personarl has the classifiers that ship. A run that trains its own calls
      them retrained, and below full size gives them only a little of the data.
  revised:
    title: What is revised (Memora)
    metrics: [retired, one_note, others_kept, stored]
    compared: [retired, one_note, others_kept]
    text: Here n counts chats. A method named without-X was trained without the sources X.
  used:
    title: What is used (PrefEval)
    metrics: [used, strays, strays_alone, constraints]
    compared: [used]
    text: Here n counts requests.
  sent:
    title: Allergies and diets that reach a request for a recipe (LAPS)
    metrics: [reached]
    compared: [reached]
    text: Ten other notes lie beside each. Here n counts allergies and diets.
# The first of `compared` is put in words against each of the others, on the first metric.
recall:
  evidence:
    title: The turns that answer a question (LoCoMo)
    metrics: [evidence]
    drawn: [evidence]
    compared: [personarl, both-with-neighbours, mem0]
    text: Here n counts conversations.
  reached:
    title: A preference that slipped out (PrefEval)
    metrics: [reached_persona, in_one_persona, words_persona, reached_choice, in_one_choice, words_choice]
    drawn: [reached_persona, words_persona]
    compared: [personarl, both, mem0]
    text: Here n counts people, who have six chats each. The controls fill 400 words.
  reader:
    title: Picking the reply that fits (PersonaMem)
    metrics: [accuracy, prompt_tokens]
    drawn: [accuracy]
    compared: [personarl-reader, no-memory-reader, longest-reply, both-reader]
    text: Here n counts questions.
