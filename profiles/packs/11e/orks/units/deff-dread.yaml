# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deff Dread:
    faction: Orks
    points: 130
    keywords: [deff dread, orks, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Big shoota, Skorcha, Dread Klaws]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Dread 'Ard: [-1 damage taken]
    options:
    - replace: [Big shoota]
      with:
      - [Extra Klaw]
      - [Kustom mega-blasta]
      - [Rokkit launcha]
    - replace: [Skorcha]
      with:
      - [Extra Klaw]
      - [Big shoota]
      - [Kustom mega-blasta]
      - [Rokkit launcha]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Dread Klaws: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3, abilities: [cleave 1]}
  Extra Klaw: {range: melee, A: 1, WS: 3+, S: 12, AP: -2, D: 3, abilities: [extra attacks]}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [hazardous]}
  Rokkit launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3}
  Skorcha: {range: 12, A: 3, S: 5, AP: 0, D: 1, abilities: [blast 1, torrent]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 10}
