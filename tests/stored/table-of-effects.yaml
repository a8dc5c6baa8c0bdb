table of effects: 1
edition: 11e
date: '2026-07-23'
credit: Game Datacards
factions:
  Necrons:
    complete: true
    army rules:
      Living Metal: [feel no pain 6+]
    units:
      Immortals:
        drop: [Implacable Eradication]
        rules:
          Steady Aim: ["+1 to hit: ranged and stationary"]
    detachments:
      Night Watch:
        stratagems:
          Overwind: {cp: 2, for: necrons, unit: ["cleave 2: melee"]}
        enhancements:
          Mainspring: {bearer: [+3 toughness]}
  Space Marines:
    units:
      Intercessor Squad:
        rules:
          Old Hand: {bearer: [+1 attacks]}
        models:
          Old Hand: [Intercessor Sergeant]
  T'au Empire:
    wargear:
      Shield Drone:
        rules:
          Shield Drone: {bearer: [+2 wounds]}
    units:
      Crisis Sunforge Battlesuits:
        without: [For the Greater Good]
