# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Telemon Heavy Dreadnought:
    faction: Adeptus Custodes
    points: 225
    keywords: [adeptus custodes, imperium, telemon heavy dreadnought, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [2x Iliastus accelerator culverin, Armoured feet, Spiculus bolt launcher]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Guardian Eternal:
        bearer: ['-1 damage taken: allocated']
      Devoted to Destruction:
        bearer: ['+2 attacks: weapon telemon caestus and carries 2x telemon caestus']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Iliastus accelerator culverin, Iliastus accelerator culverin]
      with:
      - [2x Twin plasma projector, 2x Telemon caestus]
      - [2x Arachnus storm cannon]
      - [Arachnus storm cannon, Telemon caestus, Twin plasma projector]
    - replace: [Iliastus accelerator culverin]
      with:
      - [Telemon caestus, Twin plasma projector]
      - [Arachnus storm cannon]
weapons:
  Arachnus storm cannon: {range: 24, A: 12, BS: 2+, S: 6, AP: -1, D: 1, abilities: [devastating wounds]}
  Armoured feet: {range: melee, A: 5, WS: 2+, S: 7, AP: 0, D: 1}
  Iliastus accelerator culverin: {range: 48, A: 4, BS: 2+, S: 9, AP: -1, D: 3}
  Spiculus bolt launcher: {range: 36, A: D6+3, BS: 2+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Telemon caestus: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 3}
  Twin plasma projector: {range: 12, A: D3, S: 7, AP: -2, D: 1, abilities: [torrent, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Guardian Eternal: 29e2f17b1b, Devoted to Destruction: 16ed10cd6a, Damaged: e89ea3e0d8, (models): c09eb80d43, (options): 9c45a7bb40}
