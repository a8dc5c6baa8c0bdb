# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hastarii Fusiliers:
    faction: Adeptus Mechanicus
    points: 105
    keywords: [adeptus mechanicus, fusiliers, hastarii, hastarii fusiliers, imperium, infantry, skitarii]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 7+
    models:
    - name: Hastarii Fusilier
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Neutron fusil, Hastarii phosphor blaster, Close combat weapon]
    - name: Hastarii Fusilier Alpha
      abilities: [invulnerable 5+]
      weapons: [Neutron fusil, Hastarii phosphor blaster, Power weapon]
    rules:
      Monocular Targeting Helms: ['ignores cover: weapon neutron fusil and monster/vehicle']
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  Hastarii phosphor blaster: {range: 18, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [ignores cover]}
  Neutron fusil: {range: 24, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 15}
  digests: {Monocular Targeting Helms: d29a18bfde, Attached Unit: 5863b7bf0c, (models): a04e01eea6, (options): bbb94f4ba3}
