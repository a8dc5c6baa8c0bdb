# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Debt to the Soul Forge: ['+1 to wound: ranged and own unit heretic astartes and own unit daemon and own unit vehicle and if it invokes its contract', '+2 attacks: melee and own unit heretic astartes and own unit daemon and own unit vehicle and if it invokes its contract']
  Desperate Pledge:
    source: stratagem
    cp: 1
    for: heretic astartes and daemon and vehicle
    unit: ['+1 ap: if it invokes its contract']
pack:
  name: Soulforged Warpack
  points: 2
  enhancements:
    Forge's Blessing:
      points: 20
      for: heretic astartes
      rules:
        Forge's Blessing:
          friendly: ['feel no pain 6+: own unit heretic astartes and own unit vehicle']
    Tempting Addendum:
      points: 40
      for: heretic astartes
      rules:
        Tempting Addendum:
          friendly: ['reroll hits: own unit heretic astartes and own unit daemon and own unit vehicle and if it invokes its contract']
    Invigorated Mechatendrils: {points: 15, for: warpsmith}
    Soul Harvester: {points: 15, for: heretic astartes}
