# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hospitaller:
    faction: Adepta Sororitas
    points: 65
    keywords: [adepta sororitas, character, hospitaller, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Bolt pistol, Chirurgeon’s tools]
    rules:
      Medicus Ministorum:
        leading: [feel no pain 5+]
      Sacred Healing:
        leading: ['revive 1 model: non-if a miracle die is spent', 'revive D3+1 models: if a miracle die is spent']
    can_support: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sisters Novitiate Squad, Sanctifiers]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chirurgeon’s tools: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 2, later: 10}
  digests: {Support: 4cc6588007, Medicus Ministorum: d11d0fd88b, Sacred Healing: 1fd8e0f68a, (models): 7862e5d0aa, (options): c809a5b742}
