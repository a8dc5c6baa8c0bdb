# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Integrated Tactics: ['+1 to hit: ranged and own genestealer cults and if the target is caught in overlapping fire']
  Symbiotic Destruction:
    source: stratagem
    cp: 1
    for: astra militarum/genestealer cults
    unit: ['reroll wounds of 1: ranged and if the target is marked and a friend joins in']
  Suppress and Overwhelm:
    source: stratagem
    cp: 1
    for: astra militarum
    friendly: ['reroll charge: own unit genestealer cults and if the target is marked and was hit earlier']
pack:
  name: Brood Brothers Auxilia
  enhancements:
    Martial Espionage:
      points: 25
      for: genestealer cults and infantry
      rules:
        Martial Espionage:
          friendly: ['+1 ap: ranged and own unit astra militarum and own unit infantry/own unit mounted']
    Adaptive Reprisal: {points: 15, for: genestealer cults and infantry}
    The Hero Returned: {points: 20, for: genestealer cults and infantry}
    Fire-point Commander:
      points: 10
      for: genestealer cults and infantry
      rules:
        Fire-point Commander: [overwatch hits 5+]
  digests: {Integrated Tactics: d664daee63, Brood Brothers: a7501942d0, Symbiotic Destruction: e5e83d58e0, In the Shadow of Iron: 3de29c0d68, Regimental Reinforcements: 272a5b9aac, Suppress and Overwhelm: 7c600ca277, A Dark Network: 7805e519ed, Acceptable Losses: f81ec51cbc, Martial Espionage: 7b3289769e, Adaptive Reprisal: 18813c7c7d, The Hero Returned: 61acd76f0c, Fire-point Commander: 9fc0a24c03}
