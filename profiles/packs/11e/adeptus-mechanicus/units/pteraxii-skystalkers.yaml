# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Pteraxii Skystalkers:
    faction: Adeptus Mechanicus
    points: 75
    keywords: [adeptus mechanicus, fly, grenades, imperium, infantry, jump pack, pteraxii, pteraxii skystalkers, skitarii, skystalkers]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Pteraxii Skystalker
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Flechette carbine, Close combat weapon]
    - name: Pteraxii Skystalker Alpha
      abilities: [invulnerable 5+]
      weapons: [Flechette blaster, Taser goad]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Flechette blaster: {range: 12, A: 5, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Flechette carbine: {range: 18, A: 6, BS: 4+, S: 3, AP: 0, D: 1}
  Taser goad: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 10}
  digests: {Ride the Thermals: 9093baae55, (models): ad6dcf4c8e, (options): f3bf3f2ccf}
