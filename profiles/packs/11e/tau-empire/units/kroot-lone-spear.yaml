# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kroot Lone-spear:
    faction: T’au Empire
    points: 80
    keywords: [character, kroot, kroot lone spear, lone spear, mounted, t'au empire]
    toughness: 5
    save: 5+
    wounds: 6
    leadership: 7+
    weapons: [Kalamandra’s bite, Kroot long gun, Close combat weapon]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Advanced Scouting:
        friendly: ['reroll hits: own kroot and if the target is marked']
    options:
    - replace: [Kroot long gun]
      with:
      - [Blast javelin, Hunting javelin]
weapons:
  Blast javelin: {range: 18, A: D6, BS: 4+, S: 10, AP: -2, D: 2, abilities: [assault, blast]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Hunting javelin: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lance]}
  Kalamandra’s bite: {range: melee, A: 4, WS: 4+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Kroot long gun: {range: 36, A: 1, BS: 3+, S: 6, AP: -2, D: 3, abilities: [heavy, precision]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Advanced Scouting: 9d25423d09, Fire and Fade: 628afac8a8, (models): 0ab3f1e901, (options): 95d98d4fd2}
