# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ghost Ark:
    faction: Necrons
    points: 100
    keywords: [dedicated transport, fly, frame, ghost ark, necrons, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Armoured bulk, 2x Gauss flayer array]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Repair Barge:
        friendly: ['heal D3 wounds: own unit necron warriors']
weapons:
  Armoured bulk: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Gauss flayer array: {range: 24, A: 5, BS: 3+, S: 4, AP: 0, D: 1, abilities: [lethal hits, rapid fire 5]}
pack:
  faction_keywords: [Necrons]
  digests: {Repair Barge: c4e64dcd1f, (models): 43a17a124f, (options): 6baf2cfb7b}
