# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Commissar Graves:
    faction: Astra Militarum
    points: 110
    keywords: [astra militarum, character, commissar graves, epic hero, imperium, officer, squadron, vehicle]
    toughness: 8
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Chiron gatling cannon, 2x Prefectus heavy stubber, Power sword and Manus Mortis, Enforcer crew, Armoured hull]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Aquiline Prow:
        source: wargear
        unit: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6: melee and charged']
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1, abilities: [extra attacks]}
  Chiron gatling cannon: {range: 24, A: 12, BS: 3+, S: 5, AP: 0, D: 1}
  Enforcer crew: {range: melee, A: 10, WS: 4+, S: 3, AP: 0, D: 1, abilities: [extra attacks]}
  Power sword and Manus Mortis: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lance]}
  Prefectus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
pack:
  faction_keywords: [Astra Militarum]
  wargear:
    Aquiline Prow: {rules: {Aquiline Prow: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6: melee and charged']}}
  digests: {Mechanised Spearhead: cea39460ea, Brutal Disciplinarian: db8a3df1e1, Orders: 4a4dd29c51, Aquiline Prow: 62b61f3d57, (models): c19a28106a, (options): 285d835c52}
