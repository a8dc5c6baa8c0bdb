# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ministorum Priest:
    faction: Agents of the Imperium
    points: 40
    keywords: [agents of the imperium, character, imperium, infantry, ministorum priest, ordo hereticus]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Zealot’s vindictor]
    rules:
      Holy Hatred:
        leading: ['sustained hits 1: melee']
      Zealot: ['+3 attacks: melee and if used', '+3 strength: melee and if used']
    options:
    - replace: [Zealot’s vindictor]
      with:
      - [Power weapon, Holy pistol]
    can_lead: [Inquisitorial Agents, Imperial Navy Breachers, Subductor Squad, Exaction Squad, Vigilant Squad, Sisters of Battle Squad, Sanctifiers]
    beside:
    - {keywords: [inquisitor]}
weapons:
  Holy pistol: {range: 12, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
  Zealot’s vindictor:
    modes:
      ranged: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent]}
      melee: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {Holy Hatred: 1bd217a390, Zealot: 518d190951, (models): 5e5bc41460, (options): 50c162c8c4, (attachments): e151061df4}
