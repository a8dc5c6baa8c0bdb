# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Flash Gitz:
    faction: Orks
    points: 80
    keywords: [flash gitz, grenades, infantry, orks]
    toughness: 5
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Flash Git
      count: 4
      weapons: [Snazzgun, Choppa]
    - name: Kaptin
      weapons: [Snazzgun, Choppa]
    rules:
      Gun-crazy Show-offs: ['attacks 4: weapon snazzgun and if the target is the closest']
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - with:
      - {rules: {Ammo Runt: {source: wargear, unit: ['lethal hits: ranged and if used']}}}
      up_to: 1
weapons:
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Snazzgun: {range: 24, A: 3, BS: 5+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1, heavy]}
pack:
  faction_keywords: [Orks]
  wargear:
    Ammo Runt: {rules: {Ammo Runt: ['lethal hits: ranged and if used']}}
  digests: {Gun-crazy Show-offs: 15248835ab, Ammo Runt: 2ed66951f3, (models): dc1bdacc81, (options): a41d6043d4}
