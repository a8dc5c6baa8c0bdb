# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Questoris Knight Magaera:
    faction: Chaos Knights
    points: 375
    keywords: [abhorrent, chaos, chaos knights, chaos questoris knight magaera, character, knight magaera, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Phased plasma-fusil, Reaper chainsword, Lightning cannon]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Huntmaster:
        unit: ['assault: ranged and own war dog']
        friendly: ['assault: ranged and own war dog']
      Damaged: [damaged 9]
      Repair Auto-simulacra: [regain D3 wounds]
    options:
    - replace: [Reaper chainsword]
      with:
      - [Twin rad cleanser, Hekaton siege claw]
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
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Huntmaster: b5793574f2, Repair Auto-simulacra: 50a3e5bddf, Damaged: 3b0c0c5ddf, (models): fffd0a3d4f, (options): e863f4774b}
