# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sydonian Dragoons with Taser Lances:
    faction: Adeptus Mechanicus
    points: 65
    keywords: [adeptus mechanicus, dragoons with taser lances, imperium, skitarii, smoke, sydonian, sydonian dragoons with taser lances, vehicle, walker]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 7+
    models:
    - name: Sydonian Dragoon
      abilities: [invulnerable 5+]
      weapons: [Taser lance, Phosphor serpenta]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [1], points: 65}
    - {models: [2], points: 130}
    - {models: [3], points: 195}
weapons:
  Phosphor serpenta: {range: 18, A: 1, BS: 4+, S: 5, AP: -1, D: 2, abilities: [ignores cover, pistol]}
  Taser lance: {range: melee, A: 4, WS: 4+, S: 7, AP: -2, D: 2, abilities: [anti-walker 2+, lance, sustained hits 2]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Dynamic Efficiency: 727bd49da2, Broad Spectrum Data-tether: 3c24d058be, (models): af0ec720b8, (options): f85aabf4bc}
