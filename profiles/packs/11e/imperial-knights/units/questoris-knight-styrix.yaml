# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Questoris Knight Styrix:
    faction: Imperial Knights
    points: 375
    keywords: [character, imperial knights, imperium, knight styrix, questoris, questoris knight styrix, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Graviton crusher, Reaper chainsword, Volkite chierovile]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Grav-pinned:
        enemy: ['-2 to charge: own unit infantry']
      Damaged: [damaged 9]
    options:
    - replace: [Reaper chainsword]
      with:
      - [Hekaton siege claw, Twin rad cleanser]
weapons:
  Graviton crusher: {range: 18, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-vehicle 2+, blast]}
  Hekaton siege claw:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 4, WS: 3+, S: 20, AP: -3, D: 8}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Twin rad cleanser: {range: 12, A: D6, S: 2, AP: 0, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent, twin-linked]}
  Volkite chierovile: {range: 30, A: 12, BS: 3+, S: 12, AP: 0, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Styrix’s Duty: 47518445b1, Grav-pinned: 34648f3cb9, Damaged: 3b0c0c5ddf, (models): c73f17f24b, (options): e76154bd81}
