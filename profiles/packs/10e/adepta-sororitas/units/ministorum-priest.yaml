# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ministorum Priest:
    faction: Adepta Sororitas
    points: 50
    keywords: [adepta sororitas, character, imperium, infantry, ministorum priest, penitent]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Zealot’s vindictor]
    rules:
      Righteous Smiting:
        leading: ['+1 to wound: melee']
      Zealot: ['+3 attacks: melee and if used', '+3 strength: melee and if used']
    options:
    - replace: [Zealot’s vindictor]
      with:
      - [Holy pistol, Power weapon]
    can_lead: [Arco-flagellants, Battle Sisters Squad, Dominion Squad, Sisters Novitiate Squad, Sanctifiers, Celestian Insidiants]
weapons:
  Holy pistol: {range: 12, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
  Zealot’s vindictor:
    modes:
      ranged: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent]}
      melee: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Righteous Smiting: ec43c4a054, Zealot: 518d190951, Holy Mission: 265cd44055, (models): 5e5bc41460, (options): 50c162c8c4, (attachments): 991bd8d093}
