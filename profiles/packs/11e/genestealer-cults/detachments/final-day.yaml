# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Psionic Parasitism:
    friendly: ['+1 to hit: own unit tyranids']
  Psionic Parasitism (Catalyst):
    friendly: ['+1 to hit: own unit genestealer cults and if the target is near tyranids']
  Avenge the Star Children:
    source: stratagem
    cp: 1
    for: tyranids and character
    friendly: ['+1 to hit: own genestealer cults and if the target is marked', '+1 to wound: own genestealer cults and if the target is marked']
  Hyperferocity:
    source: stratagem
    cp: 1
    for: genestealer cults
    unit: ['reroll wounds of 1: melee']
  Hyperferocity (Near Tyranids):
    source: stratagem
    cp: 1
    for: genestealer cults
    unit: ['reroll wounds: melee and if the target is near tyranids']
  Divine Imperative:
    source: stratagem
    cp: 1
    for: genestealer cults
    unit: [+1 to charge]
  Divine Imperative (Joining a fight):
    source: stratagem
    cp: 1
    for: genestealer cults
    unit: ['reroll charge: if it joins the tyranids'' fight']
pack:
  name: Final Day
  points: 2
  enhancements:
    Vanguard Tyrant:
      points: 25
      for: winged hive tyrant
      rules:
        Vanguard Tyrant:
          bearer: ['+1 strength: melee', '+1 ap: melee']
    Inhuman Integration:
      points: 20
      for: genestealer cults
      rules:
        Inhuman Integration: ['sustained hits 1: if the target is in range']
    Synaptic Auger: {points: 15, for: tyranids}
    Enraptured Damnation: {points: 10, for: genestealer cults}
