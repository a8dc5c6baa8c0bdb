# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Deathwatch Mission Tactics (Furor): ['sustained hits 1: own unit deathwatch and if chosen']
  Deathwatch Mission Tactics (Malleus): ['lethal hits: own unit deathwatch and if chosen']
  Deathwatch Mission Tactics (Purgatus): ['precision: critical wound and own deathwatch and if chosen']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: deathwatch
    unit: [-1 ap taken]
  Hellfire Rounds:
    source: stratagem
    cp: 1
    for: deathwatch and infantry
    unit: ['anti-infantry 2+: ranged and non-weapon with devastating wounds', 'anti-monster 5+: ranged and non-weapon with devastating wounds']
  Dragonfire Rounds:
    source: stratagem
    cp: 1
    for: deathwatch and infantry
    unit: ['assault: ranged', 'ignores cover: ranged']
  Kraken Rounds:
    source: stratagem
    cp: 1
    for: deathwatch and infantry
    unit: ['+1 ap: ranged', '+6 range: ranged']
pack:
  name: Ordo Xenos, Alien Hunters
  enhancements:
    Universal Anathema:
      points: 10
      for: agents of the imperium
      rules:
        Universal Anathema:
          bearer: ['anti-infantry 2+: melee', 'anti-monster 4+: melee']
    Blackweave Shroud:
      points: 15
      for: agents of the imperium
      rules:
        Blackweave Shroud:
          bearer: [feel no pain 4+]
    Beacon Angelis: {points: 30, for: watch master}
    Amulet of Auto-chastisement:
      points: 25
      for: watch master
      rules:
        Amulet of Auto-chastisement:
          enemy: ['-1 to hit: ranged and own unit vehicle and non-own unit titanic and if the enemy passes its test']
  digests: {Deathwatch Mission Tactics: 2aa550292f, Armour of Contempt: 3d23171dad, Adaptive Tactics: c34151adf6, Rapid Tactical Relocation: 4d4a3dc0e4, Hellfire Rounds: 31e29be3b6, Dragonfire Rounds: 3f205ab8df, Kraken Rounds: 502a4f7014, Universal Anathema: b40896fb52, Blackweave Shroud: bbffa4a9f1, Beacon Angelis: cbd5b04894, Amulet of Auto-chastisement: df38f04b0f}
