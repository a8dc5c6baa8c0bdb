# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skorpius Disintegrator:
    faction: Adeptus Mechanicus
    points: 165
    keywords: [adeptus mechanicus, imperium, skitarii, skorpius disintegrator, smoke, vehicle]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 7+
    weapons: [Disruptor missile launcher, 3x Cognis heavy stubber, Armoured hull, Belleros energy cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Blistering Salvoes:
        bearer: ['+1 to hit: weapon belleros energy cannon and infantry', '+1 to hit: weapon ferrumite cannon and monster/vehicle']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Belleros energy cannon]
      with:
      - [Ferrumite cannon]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Belleros energy cannon: {range: 36, A: 2D6, BS: 4+, S: 7, AP: -2, D: 1, abilities: [blast, indirect fire]}
  Cognis heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3, sustained hits 1]}
  Disruptor missile launcher: {range: 36, A: 3, BS: 4+, S: 9, AP: -2, D: D6, abilities: [twin-linked]}
  Ferrumite cannon: {range: 48, A: 3, BS: 4+, S: 12, AP: -3, D: D6+1}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Broad Spectrum Data-tether: 66a48a0ff0, Blistering Salvoes: c84f22be61, Damaged: e89ea3e0d8, (models): c1d202666a, (options): 60209fb465}
