<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="blackmamba" _label="Black Mamba">
  <command arg="--root"/>
  <!-- Xfce's dialog reads this too. It cannot invert a slider, and it drops a value of 0. It passes each number on
       even at its default, so the counts of snakes and gems, which turn the show off, are lists. It takes the first
       option for the default, and would make a checkbox of a text field that had an id. -->
  <hgroup>
    <vgroup>
      <select id="show">
        <option id="all" _label="The whole show"/>
        <option id="terrarium" _label="Only the terrarium" arg-set="--show terrarium"/>
        <option id="clock" _label="Only the clock" arg-set="--show clock"/>
        <option id="hunt" _label="Only the hunt" arg-set="--show hunt"/>
        <option id="mazes" _label="Only mazes" arg-set="--show maze"/>
        <option id="fill" _label="Only the snake that fills the board" arg-set="--show fill"/>
        <option id="swarm" _label="Only the swarm" arg-set="--show swarm"/>
        <option id="carpet" _label="Only carpets" arg-set="--show carpet"/>
        <option id="quiet" _label="Only a few slow snakes" arg-set="--show quiet"/>
        <option id="none" _label="The plain simulation" arg-set="--show none"/>
      </select>
      <string id="" _label="Or only write this" arg="--say %"/>
      <string id="" _label="Or only weave this picture or folder" arg="--picture %"/>
      <string id="" _label="Or only count down, as in 25m" arg="--timer %"/>
      <string id="" _label="Or only count down to a date" arg="--until %"/>
      <number id="every" type="spinbutton" arg="--every %" _label="Seconds an act" low="10" high="1000" default="120"/>
      <select id="hours">
        <option id="hours-system" _label="The system's hours"/>
        <option id="hours-12" _label="12-hour clock" arg-set="--hours 12"/>
        <option id="hours-24" _label="24-hour clock" arg-set="--hours 24"/>
      </select>
      <select id="date-order">
        <option id="date-system" _label="The system's form of {date}"/>
        <option id="date-dmy" _label="Day, month, year" arg-set="--date-order dmy"/>
        <option id="date-mdy" _label="Month, day, year" arg-set="--date-order mdy"/>
        <option id="date-ymd" _label="Year, month, day" arg-set="--date-order ymd"/>
      </select>
      <select id="theme">
        <option id="night" _label="Night"/>
        <option id="desert" _label="Desert" arg-set="--theme desert"/>
        <option id="paper" _label="Paper" arg-set="--theme paper"/>
        <option id="candy" _label="Candy" arg-set="--theme candy"/>
        <option id="terminal" _label="Terminal" arg-set="--theme terminal"/>
        <option id="colorblind" _label="Safe for colour-blind viewers" arg-set="--theme colorblind"/>
        <option id="catppuccin" _label="Catppuccin Mocha" arg-set="--theme catppuccin"/>
        <option id="gruvbox" _label="Gruvbox" arg-set="--theme gruvbox"/>
        <option id="nord" _label="Nord" arg-set="--theme nord"/>
        <option id="dracula" _label="Dracula" arg-set="--theme dracula"/>
        <option id="tokyo-night" _label="Tokyo Night" arg-set="--theme tokyo-night"/>
        <option id="themes" _label="Another theme for each act" arg-set="--theme all"/>
      </select>
    </vgroup>
    <vgroup>
      <number id="speed" type="slider" arg="--speed %" _label="Speed" _low-label="Slow" _high-label="Fast"
              low="25" high="300" default="100"/>
      <select id="dim">
        <option id="dim-0" _label="Full brightness"/>
        <option id="dim-25" _label="A little darker" arg-set="--dim 25"/>
        <option id="dim-50" _label="Half as bright" arg-set="--dim 50"/>
        <option id="dim-75" _label="Dark" arg-set="--dim 75"/>
      </select>
      <select id="ground">
        <option id="ground-theme" _label="The theme's ground"/>
        <option id="ground-sand" _label="Sand" arg-set="--ground sand"/>
        <option id="ground-plain" _label="A plain ground" arg-set="--ground plain"/>
      </select>
      <select id="night-hours">
        <option id="night-none" _label="As bright by night"/>
        <option id="night-22" _label="Dim from 22:00 to 07:00" arg-set="--night 22:00-07:00"/>
        <option id="night-0" _label="Dim from 00:00 to 06:00" arg-set="--night 00:00-06:00"/>
      </select>
      <boolean id="calm" _label="No sparks" arg-set="--calm"/>
      <select id="snakes">
        <option id="snakes-12" _label="12 snakes"/>
        <option id="snakes-1" _label="1 snake" arg-set="--snakes 1"/>
        <option id="snakes-3" _label="3 snakes" arg-set="--snakes 3"/>
        <option id="snakes-6" _label="6 snakes" arg-set="--snakes 6"/>
        <option id="snakes-25" _label="25 snakes" arg-set="--snakes 25"/>
        <option id="snakes-50" _label="50 snakes" arg-set="--snakes 50"/>
        <option id="snakes-200" _label="200 snakes" arg-set="--snakes 200"/>
      </select>
      <select id="gems">
        <option id="gems-3" _label="3 gems"/>
        <option id="gems-0" _label="No gems" arg-set="--gems 0"/>
        <option id="gems-1" _label="1 gem" arg-set="--gems 1"/>
        <option id="gems-10" _label="10 gems" arg-set="--gems 10"/>
        <option id="gems-50" _label="50 gems" arg-set="--gems 50"/>
        <option id="gems-200" _label="200 gems" arg-set="--gems 200"/>
      </select>
      <select id="walk">
        <option id="walk-usual" _label="Runs of 3 to 5 cells"/>
        <option id="walk-short" _label="Runs of 1 or 2 cells" arg-set="--walk 1-2"/>
        <option id="walk-long" _label="Runs of 8 to 10 cells" arg-set="--walk 8-10"/>
      </select>
      <select id="tries">
        <option id="tries-30" _label="A snake gives up after 30 tries"/>
        <option id="tries-5" _label="A snake gives up after 5 tries" arg-set="--tries 5"/>
      </select>
      <boolean id="wrap" _label="Join the edges" arg-set="--wrap"/>
      <select id="brain">
        <option id="wander" _label="Wanderers"/>
        <option id="wary" _label="Wary snakes" arg-set="--brain wary"/>
        <option id="hunter" _label="Hunters" arg-set="--brain hunter"/>
        <option id="perfect" _label="One snake that fills the board" arg-set="--brain perfect"/>
      </select>
      <select id="map">
        <option id="open" _label="Open board"/>
        <option id="maze" _label="Maze" arg-set="--map maze"/>
      </select>
    </vgroup>
  </hgroup>
  <_description>
Snakes wander, evolve, hunt, run mazes, fill the board, swarm, weave carpets and pictures, and write the time.

Snakes, gems, runs, tries, edges, brain and map are for the plain simulation.
Changing one of them plays it in place of the whole show.
  </_description>
</screensaver>
