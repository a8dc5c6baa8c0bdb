# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Soul Forge Boons: ['invulnerable 5+: own unit heretic astartes and own unit vehicle/own unit lord discordant/own unit vashtorr the arkifane/own unit soul forge', 'gains keyword daemon: own unit heretic astartes and own unit vehicle']
  Balefire Boon:
    source: stratagem
    cp: 1
    for: vehicle/lord discordant/vashtorr the arkifane/soul forge
    unit: [+1 ap]
  Soul-Tally Offerings:
    source: stratagem
    cp: 2
    for: vehicle/lord discordant/vashtorr the arkifane/soul forge
    unit: ['reroll wounds: character/monster/vehicle']
  Unholy Fortitude:
    source: stratagem
    cp: 1
    for: vehicle/lord discordant/vashtorr the arkifane/soul forge
    turn: opponents
    unit: ['+1 toughness: ranged']
  Biomechanoid Regeneration:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    unit: ['regain D3 wounds: non-own unit vehicle/own unit lord discordant/own unit vashtorr the arkifane/own unit soul forge', 'regain 3 wounds: own unit vehicle/own unit lord discordant/own unit vashtorr the arkifane/own unit soul forge']
  Forge-Fire Surge:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['assault: ranged']
  Touch of the Arkifane:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    unit: ['lethal hits: if it made a dark pact', 'sustained hits 1: if it made a dark pact']
pack:
  name: Cult of the Arkifane
  enhancements:
    Wyredjinn: {points: 25, for: heretic astartes and non-damned}
    Cybinfernal Font:
      points: 20
      for: heretic astartes and non-damned
      rules:
        Cybinfernal Font: [gains keyword soul forge]
    Mark of the Soul Forges:
      points: 20
      for: heretic astartes and non-damned
      rules:
        Mark of the Soul Forges:
          bearer: [critical hits 5+]
    Crown of Worms: {points: 15, for: warpsmith}
  digests: {Soul Forge Boons: 4d23b0e48e, Touch of the Arkifane: 5fc4ca6bf9, Balefire Boon: b40ad4ba39, Soul-Tally Offerings: 70dd7120b4, Biomechanoid Regeneration: c35ecce9e8, Forge-Fire Surge: 219521adc9, Unholy Fortitude: 28f14d4ad5, Wyredjinn: 0bd37053c5, Cybinfernal Font: c45c57f4de, Mark of the Soul Forges: 37c41ba853, Crown of Worms: 289faac1ac}
