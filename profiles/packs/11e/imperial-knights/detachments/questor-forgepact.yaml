# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Cogbound Alliance:
    friendly: ['+1 skill: ranged and own unit adeptus mechanicus', 'heavy: ranged and own unit adeptus mechanicus', 'heal D3 wounds: own imperial knights and if a tech-priest is near']
  Vengeance of the Machine Cult:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    friendly: ['reroll wounds: own unit adeptus mechanicus and if the target is marked and destroyed a friendly unit']
  Omnissiah's Grace:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['feel no pain 5+: mortal wounds']
pack:
  name: Questor Forgepact
  points: 1
  enhancements:
    Knight of the Opus Machina:
      points: 15
      for: imperial knights
      rules:
        Knight of the Opus Machina:
          unit: ['+1 ap: melee and own unit adeptus mechanicus', '+1 skill: melee and own unit adeptus mechanicus']
          friendly: ['+1 ap: melee and own unit adeptus mechanicus', '+1 skill: melee and own unit adeptus mechanicus']
    Magos Questoris:
      points: 20
      for: tech priest
      rules:
        Magos Questoris:
          friendly: ['heal 2 wounds: own imperial knights']
  digests: {Cogbound Alliance: 9d0d7e3884, In the Shadow of Giants: 8b7dcd6b2d, Vengeance of the Machine Cult: 4bfa796c79, Omnissiah’s Grace: 1b3bae2bd9, Knight of the Opus Machina: cc3a9067e8, Magos Questoris: a87ed72932}
