# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kustom Boosta-blasta:
    faction: Orks
    points: 70
    keywords: [grenades, kustom boost blasta, kustom boosta blasta, orks, speed freeks, vehicle]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Burna exhausts, Grot blasta, Rivet kannon, Spiked ram]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Rivetin’ Dakka:
        enemy: ['-1 to hit: ranged']
weapons:
  Burna exhausts: {range: 6, A: 2D6, S: 4, AP: 0, D: 1, abilities: [twin-linked, torrent, ignores cover]}
  Grot blasta: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Rivet kannon: {range: 36, A: 6, BS: 5+, S: 8, AP: -1, D: 2, abilities: [rapid fire 3, assault]}
  Spiked ram: {range: melee, A: 4, WS: 4+, S: 7, AP: -1, D: 2}
pack:
  faction_keywords: [Orks]
  digests: {Rivetin’ Dakka: d39134ac29, (models): dc1bc4b80c, (options): 73343232a9}
