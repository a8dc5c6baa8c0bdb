# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kill Rig:
    faction: Orks
    points: 155
    keywords: [beast snagga, kill rig, monster, orks, psyker, transport]
    toughness: 10
    save: 3+
    wounds: 16
    leadership: 7+
    weapons: [Eavy lobba, Stikka kannon, Wurrtower, Butcha boyz, Savage horns and hooves, Saw blades]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Spirit of Gork (Rolls 2-5):
        friendly: ['+1 strength: melee and own unit orks and if it rolls 2-5']
      Spirit of Gork (Rolls 6):
        friendly: ['+1 strength: melee and own unit orks and if it rolls 6', 'lethal hits: melee and own unit orks and if it rolls 6']
      Damaged:
        bearer: [damaged 5]
      Snagged:
        bearer: ['+2 to charge: monster/vehicle and if its stikka kannon hit the target']
weapons:
  Butcha boyz: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-monster 4+, anti-vehicle 4+, extra attacks]}
  Eavy lobba: {range: 48, A: D6, BS: 5+, S: 6, AP: 0, D: 2, abilities: [indirect fire, blast]}
  Savage horns and hooves: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 3, abilities: [extra attacks, lance]}
  Saw blades: {range: melee, A: 6, WS: 3+, S: 10, AP: -2, D: 2}
  Stikka kannon: {range: 12, A: 1, BS: 5+, S: 12, AP: -2, D: 3, abilities: [anti-vehicle 2+, anti-monster 2+]}
  Wurrtower: {range: 24, A: D3, S: 12, AP: -3, D: D6, abilities: [hazardous, psychic, torrent]}
pack:
  faction_keywords: [Orks]
  digests: {Spirit of Gork: 376cd7c107, Snagged: aec359694a, Damaged: bd4c4f4b01, (models): 779dc74dc0, (options): 847c48f533}
