# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wraithlord:
    faction: Aeldari
    points: 130
    keywords: [aeldari, asuryani, monster, walker, wraith construct, wraithlord]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 8+
    weapons: [Wraithbone fists, 2x Shuriken catapult]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Psychic Guidance:
        bearer: ['+1 skill: if a psyker is within 12 inches']
      Fated Hero:
        bearer: ['reroll hits of 1: infantry/monster/mounted/vehicle and if the target is of the chosen kind', 'reroll wounds of 1: infantry/monster/mounted/vehicle and if the target is of the chosen kind']
    options:
    - with:
      - [Missile launcher]
      - [Bright lance]
      - [Scatter laser]
      - [Shuriken cannon]
      - [Starcannon]
    - with:
      - [Missile launcher]
      - [Bright lance]
      - [Scatter laser]
      - [Shuriken cannon]
      - [Starcannon]
    - with:
      - [Ghostglaive]
    - replace: [Shuriken catapult]
      with:
      - [Flamer]
    - replace: [Shuriken catapult]
      with:
      - [Flamer]
weapons:
  Bright lance: {range: 36, A: 1, BS: 4+, S: 12, AP: -3, D: D6+2}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [assault, ignores cover, torrent]}
  Ghostglaive:
    modes:
      sweep: {range: melee, A: 8, WS: 4+, S: 7, AP: -2, D: 2}
      strike: {range: melee, A: 4, WS: 4+, S: 10, AP: -3, D: D6+1}
  Missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 4+, S: 4, AP: -1, D: 1, abilities: [blast]}
      starshot: {range: 48, A: 1, BS: 4+, S: 10, AP: -2, D: D6}
  Scatter laser: {range: 36, A: 6, BS: 4+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Shuriken catapult: {range: 18, A: 2, BS: 4+, S: 4, AP: -1, D: 1, abilities: [assault]}
  Starcannon: {range: 36, A: 2, BS: 4+, S: 8, AP: -3, D: 2}
  Wraithbone fists: {range: melee, A: 4, WS: 4+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  digests: {Psychic Guidance: '2361210279', Fated Hero: 61715875f3, (models): 3ff8d44315, (options): c918fd008b}
