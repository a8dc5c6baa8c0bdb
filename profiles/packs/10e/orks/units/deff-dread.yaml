# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deff Dread:
    faction: Orks
    points: 120
    keywords: [deff dread, orks, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [2x Big shoota, 2x Dread klaw, Stompy feet]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Piston-driven Brutality: ['D3 mortal wounds on 2-5 or D3+3 on 6: melee and charged']
      Dead Choppy:
        bearer: ['+1 attacks: weapon dread klaw and carries 2x dread klaw', '+1 attacks: weapon dread klaw and carries 3x dread klaw', '+1 attacks: weapon dread klaw and carries 4x dread klaw']
    options:
    - replace: [Dread klaw]
      with:
      - [Big shoota]
      - [Kustom mega-blasta]
      - [Rokkit launcha]
      - [Skorcha]
    - replace: [Dread klaw]
      with:
      - [Big shoota]
      - [Kustom mega-blasta]
      - [Rokkit launcha]
      - [Skorcha]
    - replace: [Big shoota]
      with:
      - [Dread klaw]
      - [Kustom mega-blasta]
      - [Rokkit launcha]
      - [Skorcha]
    - replace: [Big shoota]
      with:
      - [Dread klaw]
      - [Kustom mega-blasta]
      - [Rokkit launcha]
      - [Skorcha]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Dread klaw: {range: melee, A: 4, WS: 3+, S: 12, AP: -2, D: 3}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Skorcha: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Stompy feet: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Orks]
  digests: {Piston-driven Brutality: d7b62738f7, Dead Choppy: c917823ec1, (models): 929aedaddf, (options): 96ee9d803a}
