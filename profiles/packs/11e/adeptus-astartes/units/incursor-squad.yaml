# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Incursor Squad:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, explosives, imperium, incursor squad, infantry, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Incursor
      count: 4
      weapons: [Bolt Pistol, Occulus bolt carbine, Paired Combat Blades]
    - name: Incursor Sergeant
      weapons: [Bolt Pistol, Occulus bolt carbine, Paired Combat Blades]
    rules:
      Divinator-class Auspexes:
        friendly: ['reroll hits of 1: ranged and if the target is marked']
      Haywire Mine: ['D3 mortal wounds on 2+: ranged and non-vehicle and within 6 and if used', '2D3 mortal wounds on 2+: ranged and vehicle and within 6 and if used']
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 170}
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Occulus bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, ignores cover]}
  Paired Combat Blades: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Haywire mine: {}
  surcharges: {from_copy: 3, later: 10}
