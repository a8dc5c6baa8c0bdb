# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Megatrakk Scrapjet:
    faction: Orks
    points: 75
    keywords: [megatrakk scrapjet, orks, speed freeks, vehicle]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Rokkit kannon, 2x Twin big shoota, Wing missiles, Nose drill]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Drill Through: ['D3 mortal wounds on 2-5 or 3 on 6: melee and charged']
weapons:
  Nose drill: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Rokkit kannon: {range: 24, A: D6+1, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Twin big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [twin-linked, rapid fire 2]}
  Wing missiles: {range: 24, A: 1, BS: 5+, S: 9, AP: -2, D: 3}
pack:
  faction_keywords: [Orks]
  digests: {Drill Through: da97287b78, (models): 02eb59c595, (options): a47c66b7da}
