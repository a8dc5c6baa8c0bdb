# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Canoptek Doomstalker:
    faction: Necrons
    points: 130
    keywords: [canoptek, canoptek doomstalker, doomstalker, necrons, vehicle, walker]
    toughness: 8
    save: 3+
    wounds: 12
    leadership: 8+
    abilities: [invulnerable 4+]
    weapons: [Twin gauss flayer, Doomstalker limbs, Doomsday blaster]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Sentinel Construct: [overwatch hits 5+]
      Damaged:
        bearer: [damaged 4]
weapons:
  Doomsday blaster: {range: 48, A: D6+1, BS: 4+, S: 14, AP: -3, D: 3, abilities: [blast, heavy]}
  Doomstalker limbs: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Twin gauss flayer: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [lethal hits, rapid fire 1, twin-linked]}
pack:
  faction_keywords: [Necrons]
  digests: {Sentinel Construct: 7356d7e6ec, Damaged: e89ea3e0d8, (models): afc67716a3, (options): 210a45a9f4}
