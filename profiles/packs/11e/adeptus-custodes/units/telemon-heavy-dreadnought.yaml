# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Telemon Heavy Dreadnought:
    faction: Adeptus Custodes
    points: 280
    keywords: [adeptus custodes, dreadnought, imperium, telemon heavy dreadnought, vehicle, walker]
    toughness: 11
    save: 2+
    wounds: 14
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Spiculus bolt launcher, Dual Caestus Fists, 2x Twin Neutronium Cascade Projectors]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 5]
      Guardian Eternal: ['-1 damage taken: ranged']
    options:
    - replace: [Dual Caestus Fists, Twin Neutronium Cascade Projectors]
      with:
      - [Adrathic Desolator, Caestus Fist]
      - [Arachnus storm cannon, Caestus Fist]
      - [Iliastus accelerator culverin, Caestus Fist]
weapons:
  Adrathic Desolator: {range: 24, A: 4, BS: 2+, S: 10, AP: -2, D: 4}
  Arachnus storm cannon: {range: 24, A: 12, BS: 2+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, sustained hits 1]}
  Caestus Fist: {range: melee, A: 5, WS: 2+, S: 14, AP: -3, D: 4}
  Dual Caestus Fists: {range: melee, A: 7, WS: 2+, S: 14, AP: -3, D: 4, abilities: [twin-linked]}
  Iliastus accelerator culverin: {range: 48, A: 3, BS: 2+, S: 10, AP: -1, D: 3, abilities: [rapid fire 3]}
  Spiculus bolt launcher: {range: 36, A: 6, BS: 2+, S: 5, AP: -1, D: 1, abilities: [blast 2]}
  Twin Neutronium Cascade Projectors: {range: 12, A: 3, S: 7, AP: -2, D: 1, abilities: [blast 1, torrent, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Telemon caestus: {weapons: [Caestus Fist]}
    Twin plasma projector: {weapons: [Twin Neutronium Cascade Projectors]}
  surcharges: {from_copy: 2, later: 30}
