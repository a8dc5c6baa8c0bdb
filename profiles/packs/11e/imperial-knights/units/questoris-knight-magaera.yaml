# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Questoris Knight Magaera:
    faction: Imperial Knights
    points: 385
    keywords: [character, imperial knights, imperium, knight magaera, questoris, questoris knight magaera, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Reaper chainsword, Lightning cannon, Phased plasma-fusil]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Magaera's Duty:
        friendly: ['+1 strength: ranged and own armiger and if the target is the closest', '+1 ap: ranged and own armiger and if the target is the closest']
      Damaged: [damaged 9]
      Repair Auto-simulacra: [regain D3 wounds]
    options:
    - replace: [Reaper chainsword]
      with:
      - [Hekaton siege claw, Twin rad cleanser]
weapons:
  Hekaton siege claw:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 4, WS: 3+, S: 20, AP: -3, D: 8}
  Lightning cannon: {range: 48, A: 12, BS: 3+, S: 9, AP: 0, D: 2, abilities: [sustained hits 2]}
  Phased plasma-fusil: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [rapid fire 2]}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Twin rad cleanser: {range: 12, A: D6, S: 2, AP: 0, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Magaera’s Duty: 033c4e1dce, Repair Auto-simulacra: 50a3e5bddf, Damaged: 3b0c0c5ddf, (models): 628952a1e9, (options): e5ba80a2bc}
