# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hastarii Exterminators:
    faction: Adeptus Mechanicus
    points: 100
    keywords: [adeptus mechanicus, exterminators, hastarii, hastarii exterminators, imperium, infantry, skitarii]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 7+
    models:
    - name: Hastarii Exterminator
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Hastarii arc blaster, Eradication caster, Close combat weapon]
    - name: Hastarii Exterminator Alpha
      abilities: [invulnerable 5+]
      weapons: [Hastarii arc blaster, Eradication caster, Power weapon]
    rules:
      Broad-spectrum Targeting Augurs: ['sustained hits 1: weapon eradication caster and non-monster/vehicle']
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  Eradication caster:
    modes:
      dissipated: {range: 30, A: 2, BS: 4+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 4+]}
      focused: {range: 15, A: 2, BS: 4+, S: 5, AP: -2, D: 2, abilities: [anti-infantry 4+]}
  Hastarii arc blaster: {range: 18, A: 1, BS: 4+, S: 6, AP: -1, D: 2, abilities: [anti-vehicle 4+, devastating wounds]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 15}
  digests: {Broad‑spectrum Targeting Augurs: 54f018b39f, Attached Unit: 5863b7bf0c, (models): b01cbed66b, (options): a0ff9ac485}
