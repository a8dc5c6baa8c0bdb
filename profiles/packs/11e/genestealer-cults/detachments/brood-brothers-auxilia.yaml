# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Integrated Tactics: ['+1 to hit: ranged and own genestealer cults and if the target is caught in overlapping fire']
  Symbiotic Destruction:
    source: stratagem
    cp: 1
    for: astra militarum/genestealer cults
    unit: ['reroll wounds of 1: ranged and if the target is marked']
  Suppress and Overwhelm:
    source: stratagem
    cp: 1
    for: astra militarum
    friendly: ['reroll charge: own unit genestealer cults and if the target is marked']
pack:
  name: Brood Brothers Auxilia
  points: 2
  enhancements:
    Martial Espionage:
      points: 25
      for: genestealer cults and infantry
      rules:
        Martial Espionage:
          friendly: ['+1 ap: ranged and own unit astra militarum and own unit infantry/own unit mounted']
    Fire-point Commander:
      points: 10
      for: genestealer cults and infantry
      rules:
        Fire-point Commander: [overwatch hits 5+]
    Adaptive Reprisal: {points: 15, for: genestealer cults and infantry}
    The Hero Returned: {points: 20, for: genestealer cults and infantry}
