# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Onager Dunecrawler:
    faction: Adeptus Mechanicus
    points: 150
    keywords: [adeptus mechanicus, imperium, onager dunecrawler, skitarii, smoke, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Eradication beamer, Dunecrawler legs]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Emanatus Force Field:
        unit: ['invulnerable 4+: ranged and own adeptus mechanicus and own battleline']
        friendly: ['invulnerable 4+: ranged and own adeptus mechanicus and own battleline']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Cognis heavy stubber]
    - replace: [Eradication beamer]
      with:
      - [Daedalus missile launcher, Icarus array]
      - [Neutron laser, Cognis heavy stubber]
      - [Twin Onager heavy phosphor blaster]
weapons:
  Cognis heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3, sustained hits 1]}
  Daedalus missile launcher: {range: 48, A: 2, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [anti-fly 2+]}
  Dunecrawler legs: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Eradication beamer:
    modes:
      dissipated: {range: 36, A: 3D3, BS: 4+, S: 9, AP: -2, D: 2, abilities: [blast, sustained hits 1]}
      focused: {range: 18, A: 3D3, BS: 4+, S: 10, AP: -3, D: 3, abilities: [blast, sustained hits 1]}
  Icarus array: {range: 48, A: 6, BS: 4+, S: 8, AP: -1, D: 2, abilities: [anti-fly 4+, twin-linked]}
  Neutron laser: {range: 48, A: 3, BS: 4+, S: 16, AP: -4, D: D6+2, abilities: [heavy]}
  Twin Onager heavy phosphor blaster: {range: 36, A: 12, BS: 4+, S: 6, AP: -1, D: 2, abilities: [ignores cover, twin-linked]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  wargear:
    Broad spectrum data-tether: {}
  digests: {Scuttling Walker: 41e6845dd6, Emanatus Force Field: 5126afe688, Broad spectrum data-tether: 0af3296e7e, Damaged: e89ea3e0d8, (models): 81322e33ac, (options): 278bd63abe}
