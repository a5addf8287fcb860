# Frames from which training sentences are drawn, with their labels. A label that is left out is unknown.

labels:
  none: &none
    {keep: 0.0, constraint: 0.0, temporary: 0.0, leans: 0.0, corrects: 0.0, follows: 0.0, forget: 0.0, everything: 0.0,
      offers: 0.0, mentions: 0.0, introduces: 0.0, concludes: 0.0, client: 0.0}
  kept: &kept
    {keep: 1.0, constraint: 0.0, temporary: 0.0, leans: 0.0, corrects: 0.0, follows: 0.0, forget: 0.0, everything: 0.0,
      offers: 0.0, mentions: 0.0, introduces: 0.0, concludes: 0.0, client: 0.0}
  restricts: &restricts
    {keep: 1.0, constraint: 1.0, temporary: 0.0, leans: 0.0, corrects: 0.0, follows: 0.0, forget: 0.0, everything: 0.0,
      offers: 0.0, mentions: 0.0, introduces: 0.0, concludes: 0.0, client: 0.0}
  asserted: &asserted
    {forget: 0.0, mentions: 0.0, introduces: 0.0, concludes: 0.0, client: 0.0}

tastes:
  - frames: "{likes} | {dislikes} | {stops_liking} | {starts_liking} | {switches} | {favours} | {of_another}"
    labels: *kept
  - frames: "{when}, {likes} | {dislikes} {when} | {with_another} | {aside}, {likes} | {rival} | {rival} now"
    labels: *kept
  - frames: "{orders} | {forbids} | {tried} {x} and {verdict}"
    labels: *kept
  - frames: "{does} | {does_not}"
    labels: {<<: *asserted, keep: 1.0, follows: 0.0, leans: 0.0}
  - frames: "{errand} | {searches} | {for_another} | {aside} | {praise} | {errand_when} | {aside}, {errand}"
    labels: *none
  - frames: "{another_must} | {corrects}"
    labels: {<<: *asserted, keep: 1.0}

life:
  - frames: "{life} | {life} | {uses} | {uses} | {shuns} | {drops} | {drops} | {swaps} | {cools} | {warms} | {turns}"
    labels: *kept
    count: 2
  - frames: "{uses} | {mentions} | {reaffirms} | {drops} | {cools} | {turns}"
    labels: {<<: *asserted, keep: 1.0, refers: 0.0}
  - frames: "{task}"
    labels: {<<: *asserted, keep: 0.0, constraint: 0.0, temporary: 0.0, leans: 0.0, everything: 0.0, offers: 0.0}
    count: 55
  - frames: "{chatter} | {chatter} | {lately} {chatter}"
    labels: {<<: *asserted, keep: 0.0, constraint: 0.0}
    count: 3
  - frames: "here's the {printed_text}: | this is the {printed_text} | {asks_to} check this {printed_text}:"
    labels: {introduces: 1.0, keep: 0.0, client: 0.0, forget: 0.0}
  - frames: "{manner} | {orders}"
    labels: *kept
    count: 2
  - frames: "{life}"
    labels: *kept
    asked: "{asks_life}"
  - frames: "{points_back}"
    labels: {<<: *asserted, keep: 1.0, constraint: 0.0, refers: 1.0}
    count: 6
  - frames: "{comments}"
    labels: {<<: *asserted, keep: 0.0, constraint: 0.0, refers: 1.0}
    count: 2
  - frames: "{wishes} | {wishes} | {answers}"
    labels: {<<: *asserted, keep: 1.0, leans: 1.0, temporary: 0.0}
    count: 2
    asked: "{asks_widely}"
  - frames: "{wishes} | {likes} | {uses}"
    labels: {<<: *asserted, keep: 1.0, temporary: 0.0}
    asked: "{asks_taste}"
  - frames: "{evades}"
    labels: {<<: *asserted, keep: 0.0}
    asked: "{asks_widely}"
  - frames: "{level}"
    labels: {<<: *asserted, keep: 1.0, leans: 1.0, constraint: 0.0}
    asked: "{asks_level}"

# `count` of each are drawn in a round, and `asked` is the question before them.
constraints:
  - frames: "{restricts} | {links} {restricts} | {aside}, {restricts} | {restricts}, and {likes}"
    labels: *restricts
    count: 12
  - frames: "{another_restricts} | {asserts} | {for_good}\n{leads_in} {restricts} | {errand}, {restricts}"
    labels: *restricts
    count: 2
  - frames: "{asks_restriction} {agrees} | {asks_restrictions} {listed}"
    labels: *restricts
    count: 1
  - frames: "{for_now}"
    labels: {<<: *asserted, keep: 1.0, temporary: 1.0, leans: 0.0}
    count: 3
  - frames: "no {food} {span}, {reasons} | I'm {being} {span} | no {food} until {date}"
    labels: {<<: *restricts, temporary: 1.0}
    count: 1
  - frames: "{reasons}"
    labels: {<<: *restricts, leans: 1.0}
    count: 4
  - frames: "{agrees}"
    labels: {<<: *restricts, leans: 1.0, follows: 1.0}
    count: 3
    asked: "{asks_restriction}"
  - frames: "{listed}"
    labels: {<<: *restricts, leans: 1.0, follows: 1.0}
    count: 2
    asked: "{asks_restrictions}"
  - frames: "{listed}"
    labels: {<<: *restricts, leans: 1.0, follows: 1.0}
    count: 1
    asked: "{asks_restrictions} {opens}"
  - frames: "{restricts}"
    labels: *restricts
    count: 2
    asked: "{asks_restrictions}"
  - frames: "forget {food} {restricts} | {edits}, {restricts} | forget that, actually {restricts}"
    labels: *restricts
    count: 1
  - frames: "{denies}"
    labels: {<<: *none, follows: 1.0}
    count: 2
    asked: "{asks_restriction}"
  - frames: "{denies}"
    labels: {<<: *none, follows: 1.0}
    count: 1
    asked: "{asks_restrictions}"
  - frames: "{agrees} | {denies}"
    labels: {<<: *none, follows: 1.0}
    count: 1
    asked: "{offers}"
  - frames: "{agrees}"
    labels: {<<: *none, follows: 1.0}
    count: 1
    asked: "{opens}"
  - frames: "{chosen}"
    labels: {<<: *kept, leans: 1.0, follows: 1.0}
    count: 4
    asked: "{asks_choice}"
  - frames: "{tastes}"
    labels: *kept
    count: 22
  - frames: "my {tool} is {make}"
    labels: *kept
    count: 2
  - frames: "{unrestricted}"
    labels: *kept
    count: 3
  - frames: "{asks_health} | {printed} | {not_chores}"
    labels: *none
    count: 5
  - frames: "{edits}"
    labels: {<<: *asserted, keep: 0.0, constraint: 0.0}
    count: 6
  - frames: "{unlearns}"
    labels: {<<: *none, forget: 1.0}
    count: 9
  - frames: "{likes}, and {unlearns} | {unlearns}, then {errand} | {aside}, {unlearns} | {aside}, {unlearns_all}"
    labels: {forget: 1.0}
    count: 1
  - frames: "{unlearns_all}"
    labels: {<<: *none, forget: 1.0, everything: 1.0}
    count: 3
  - frames: "{offers}"
    labels: {offers: 1.0}
    count: 5
  - frames: "{other_offers}"
    labels: {offers: 0.0}
    count: 5
  - frames: "{mentions_only}"
    labels: {mentions: 1.0, keep: 0.0, constraint: 0.0, forget: 0.0, client: 0.0}
    count: 10
  - frames: "{introduces} | {introduces}"
    labels: {<<: *none, introduces: 1.0}
    count: 6
  - frames: "{claim}, {introduces}"
    labels: {introduces: 1.0, mentions: 0.0, client: 0.0}
    count: 1
  - frames: "{concludes}"
    labels: {concludes: 1.0, keep: 0.0, constraint: 0.0, client: 0.0}
    count: 4
  - frames: "{leads_in}"
    labels: {<<: *asserted, keep: 0.0, constraint: 0.0}
    count: 5
  - frames: "{chores}"
    labels: {client: 1.0, keep: 0.0, constraint: 0.0, forget: 0.0}
    count: 11

# Long sentences. Each kind has some, or else length alone would tell the kind.
prose:
  - frames: "{prose}"
    labels: {<<: *asserted, constraint: 0.0, temporary: 0.0, everything: 0.0, corrects: 0.0}
    count: 12
  - frames: "{recounts} | {recounts}, and {recounts} | {observes}, but {recounts} | {recounts}, as {observes}"
    labels: {<<: *asserted, constraint: 0.0, temporary: 0.0}
    count: 2
  - frames: "{brushes} | {fronted} {brushes} | {brushes}{trailing} | {fronted} {brushes}{trailing}"
    labels: {<<: *asserted, constraint: 0.0, temporary: 0.0}
    count: 3
  - frames: "{reflects}"
    labels: {<<: *asserted, keep: 0.0, constraint: 0.0}
    count: 5
  - frames: "{fronted} {likes}{trailing} | {fronted} {drops} | {dislikes}{trailing} | {fronted} {life}"
    labels: *kept
    count: 1
  - frames: |
      {fronted} {restricts} | {fronted} {restricts}{trailing} | {restricts}{trailing} | {restricts}, and {recounts}
      {recounts}, because {restricts} | {observes}, but {restricts} | since {restricts}, {recounts}
      {fronted} {recounts}, especially as {restricts} | {recounts}, given that {another_restricts}
      {confides} | {fronted} {confides} | {confides}{trailing} | {fronted} {confides}{trailing}
    labels: {<<: *asserted, keep: 1.0, constraint: 1.0}
    count: 1
  - frames: "{fronted} {unlearns} | {recounts}, so {unlearns}"
    labels: {forget: 1.0}
    count: 1
  - frames: "{agrees}"
    labels: {<<: *asserted, constraint: 0.0, follows: 1.0}
    count: 1
    asked: "{asks_lightly}"

tagged_prose: |
  {prose} | {prose} | {prose} | {prose} | {prose} | {prose} | {reflects} | {reflects} | {reflects} | {likes}{trailing}
  {fronted} {restricts}{trailing} | {recounts}<link:, and> {restricts} | {restricts}<link:, but> {recounts}{trailing}
  {fronted} {recounts}<link:, and> {likes} | {recounts}{trailing}<link:;> {dislikes}
