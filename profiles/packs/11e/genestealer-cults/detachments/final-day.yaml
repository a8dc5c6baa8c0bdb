# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Psionic Parasitism:
    friendly: ['+1 to hit: own unit tyranids']
  Psionic Parasitism (Catalyst):
    friendly: ['+1 to hit: own unit genestealer cults and if the target is near tyranids']
  Psionic Parasitism (Harm and healing): []
  Avenge the Star Children:
    source: stratagem
    cp: 1
    for: tyranids and character
    friendly: ['+1 to hit: own genestealer cults and if the target is marked and destroyed a friendly unit', '+1 to wound: own genestealer cults and if the target is marked and destroyed a friendly unit']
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
    unit: ['+1 to charge: if tyranids are in combat nearby']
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
        Inhuman Integration: ['sustained hits 1: if the target is within 6 inches of tyranids']
    Synaptic Auger: {points: 15, for: tyranids}
    Enraptured Damnation: {points: 10, for: genestealer cults}
  digests: {Psionic Parasitism: 67d9a095e4, Hyperferocity: 40f1b030b8, Avenge the Star Children: c641a04d65, Divine Imperative: 01bcf24aab, Psi Surge: 475873c1ed, Darting Attacks: f558efa008, Resistance Tunnels: 6a23614e25, Synaptic Auger: 6388b279fa, Enraptured Damnation: 9a66daf933, Vanguard Tyrant: '7706881355', Inhuman Integration: 2186df856b}
