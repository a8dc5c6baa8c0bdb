# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Debt to the Soul Forge:
    bearer: ['+1 to wound: ranged and own unit heretic astartes and own unit daemon and own unit vehicle and if it invokes its contract', '+2 attacks: melee and own unit heretic astartes and own unit daemon and own unit vehicle and if it invokes its contract', '-1 to leadership tests: own unit heretic astartes and own unit daemon and own unit vehicle and if it invokes its contract']
  Desperate Pledge:
    source: stratagem
    cp: 1
    for: heretic astartes and daemon and vehicle
    unit: ['+1 ap: if it invokes its contract']
  Daemonic Possession:
    source: stratagem
    cp: 1
    for: heretic astartes and vehicle and non-daemon
    unit: [gains keyword daemon]
  Glut of Souls:
    source: stratagem
    cp: 1
    for: heretic astartes and daemon and vehicle and non-titanic
    unit: ['regain 1 wound on 5+ for each kill up to 6: melee']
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
  digests: {Debt to the Soul Forge: 7f8dd3e46a, Desperate Pledge: 51679674d1, Daemonic Possession: 873a4d725c, Glut of Souls: 7d65513833, Unstoppable Rampage: a24e42e40e, Predatory Pursuit: 18487d0906, Feeding Frenzy: 50d44b4f0d, Invigorated Mechatendrils: 25a26b6977, Tempting Addendum: d23d170ce4, Forge’s Blessing: 4810df2d09, Soul Harvester: 88968af90e}
