# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Warped and Rusted Animus: ['assault: ranged and own unit foetid bloat drone/own unit foetid bloat drone with heavy blight launcher/own unit helbrute/own unit myphitic blight hauler']
  Soulrot Flux:
    source: stratagem
    cp: 1
    for: foetid bloat drone/foetid bloat drone with heavy blight launcher/helbrute/myphitic blight hauler
    turn: opponents
    unit: ['1 mortal wound on 1 or D3 on 2-5 or 3 on 6: if the target is in combat']
  Fresh Vectors:
    source: stratagem
    cp: 1
    for: foetid bloat drone/foetid bloat drone with heavy blight launcher/helbrute/myphitic blight hauler
    unit: [reroll wounds of 1]
pack:
  name: Contagion Engines
  points: 1
  enhancements:
    Parasitic Woe‑reaper:
      points: 15
      for: foetid bloat drone/foetid bloat drone with heavy blight launcher/helbrute/myphitic blight hauler
      upgrade: true
      up_to: 3
      rules:
        Parasitic Woe‑reaper: ['regain D3 wounds after attacking: melee']
    Lancet of the Worldsore: {points: 15, for: death guard and helbrute/myphitic blight haulers, upgrade: true, up_to: 3}
  digests: {Warped and Rusted Animus: e0349624cc, Soulrot Flux: bebea6652e, Bloodrust Deluge: 33a8a64e4c, Fresh Vectors: 3c3af9aee9, Parasitic Woe‑reaper: 1f97516a6b, Lancet of the Worldsore: ecb6bd558b}
