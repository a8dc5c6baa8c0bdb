# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Idols of Khorne (Infinite Rage):
    friendly: ['+1 to hit: own unit jakhals/own unit goremongers', '+1 to wound: own unit jakhals/own unit goremongers']
  Idols of Khorne (Burning Wrath):
    friendly: ['+1 to charge: own unit jakhals/own unit goremongers']
  Idols of Khorne (Blessed Blood):
    friendly: ['invulnerable 4+: own unit jakhals/own unit goremongers']
  Bloody Vengeance:
    source: stratagem
    cp: 1
    for: world eaters and monster/titanic
    friendly: ['reroll hits: own unit jakhals/own unit goremongers and if the target destroyed the fallen unit']
  In the Shadow of Brass Idols:
    source: stratagem
    cp: 1
    for: jakhals/goremongers
    unit: [feel no pain 6+]
  In the Shadow of Brass Idols (A monster or a titanic friend is near):
    source: stratagem
    cp: 1
    for: jakhals/goremongers
    unit: ['feel no pain 5+: if a monster or a titanic friend is near']
  Fail Not The Blood God:
    source: stratagem
    cp: 1
    for: jakhals/goremongers
    unit: ['reroll hits of 1: melee']
  Fail Not The Blood God (A monster or a titanic friend is near):
    source: stratagem
    cp: 1
    for: jakhals/goremongers
    unit: ['reroll hits: melee and if a monster or a titanic friend is near']
pack:
  name: Cult of Blood
  points: 2
  enhancements:
    Brazen Form:
      points: 25
      for: world eaters and monster
      rules:
        Brazen Form:
          bearer: [+1 toughness, feel no pain 5+]
    Chosen of the Blood God: {points: 15, for: world eaters and monster}
    Butcher Lord: {points: 10, for: world eaters and infantry, can_lead: [Goremongers, Jakhals]}
    Strategic Slaughter: {points: 20, for: world eaters}
  digests: {Idols of Khorne: 7d3c7a9f6f, Bloodthirsty Horde: f4da14f91e, Bloody Vengeance: caa89b05e8, Brazen Idol: 11f233eb14, In the Shadow of Brass Idols: c34a90797b, Fail Not The Blood God: 52d685a5dc, Drawn to the Slaughter: cc282e5a32, Chosen of the Blood God: afb65d179f, Butcher Lord: 2ca31001a9, Brazen Form: 6dce4e30dc, Strategic Slaughter: d84f055182}
