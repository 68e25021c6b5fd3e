# A journey for each month. A month of four Mondays leaves out the third place, so no story leans on it,
# and none says how the week before went.

journey-ice = The Frozen Crown
    .place-1 = Last Inn
    .story-1 = A sledge comes in with no driver, and a map to the Ice Queen’s crown.
    .place-2 = Mirror Lake
    .story-2 = Gold glints under the ice. So do a great many eyes.
    .place-3 = Yeti’s Larder
    .story-3 = A blizzard drives you into a cave. Its owner has only popped out.
    .place-4 = Whisper Pass
    .story-4 = The snow hangs by a thread here. Nobody sneeze.
    .place-5 = Ice Palace
    .story-5 = The Queen sleeps with her crown on, and her floor has begun to melt.

journey-caves = The Singing Caves
    .place-1 = Old Mine
    .story-1 = The miners left in a hurry. Far below, something is humming.
    .place-2 = Cart Track
    .story-2 = The cart has room for five, and a note where the brake used to be.
    .place-3 = Glow Grotto
    .story-3 = Mushrooms light a side passage, and go dark whenever you look round.
    .place-4 = Echo Chasm
    .story-4 = The echo here repeats your plans, loudly, to the frogs.
    .place-5 = Crystal Heart
    .story-5 = Here is the singer: a crystal as tall as a house. Its top note moves floors.

journey-marsh = The Frog King
    .place-1 = Reed Ferry
    .story-1 = The Frog King has taxed every puddle. You are off to ask for a refund.
    .place-2 = Toll Bridge
    .story-2 = The toll is one fly each. You have brought none, so run.
    .place-3 = Wisp Hollow
    .story-3 = A friendly little light offers a short cut. It is neither.
    .place-4 = Lily Barracks
    .story-4 = The royal guard is at tongue practice. Try not to look like a target.
    .place-5 = Mud Throne
    .story-5 = His Majesty sits on the whole treasury, and he never blinks.

journey-clouds = The Cloud Mill
    .place-1 = Beanstalk
    .story-1 = It rained coins last night. Somebody up there has a hole in a sack.
    .place-2 = Kite Harbour
    .story-2 = The kites sail at dawn, and the harbour master keeps his fees in a cloud.
    .place-3 = Rainbow’s End
    .story-3 = There really is a pot. There is also a queue of frogs.
    .place-4 = Thunder Stair
    .story-4 = Count between the flash and the bang: that is how long each step stays.
    .place-5 = Giant’s Mill
    .story-5 = The giant grinds sunsets into gold, and the wind is getting up.

journey-meadow = The Golden Hive
    .place-1 = Garden Gate
    .story-1 = One sip of the wrong bottle, and you are bee-sized. Might as well use it.
    .place-2 = Clover Maze
    .story-2 = Every fourth leaf hides a coin. The other three hide frogs.
    .place-3 = Snail Post
    .story-3 = The mail coach is carrying gold. You have all week to catch it up.
    .place-4 = Wasp Wall
    .story-4 = The sentries ask for the password. It is not “buzz”.
    .place-5 = Queen’s Comb
    .story-5 = The honey sets into gold in here, and so does anybody who stands still.

journey-island = The Captain’s Wreck
    .place-1 = Bottle Beach
    .story-1 = A bottle washes up with half a map. A parrot claims to know the rest.
    .place-2 = Crab Market
    .story-2 = The crabs sell back whatever they pinch. You prefer not to pay.
    .place-3 = Wrong X
    .story-3 = The parrot is sorry: this is somebody else’s treasure. Still, you are here.
    .place-4 = Tooth Reef
    .story-4 = The path shows only at low tide, and the tide has just turned.
    .place-5 = The Wreck
    .story-5 = The captain went down with his gold, and still counts it every night.

journey-desert = The Sun Pyramid
    .place-1 = Camel Well
    .story-1 = A camel spits out an ancient coin, and looks meaningfully to the east.
    .place-2 = Walking Dunes
    .story-2 = The dunes move every night. Today they have uncovered a door.
    .place-3 = Mirage Bazaar
    .story-3 = The stalls are not real and nor is the floor. The coins, oddly, are.
    .place-4 = Sphinx Gate
    .story-4 = The sphinx has forgotten her riddle, and is in a foul mood about it.
    .place-5 = Sun Chamber
    .story-5 = At noon one ray lights the pharaoh’s gold. A minute later the walls close.

journey-volcano = The Dragon’s Hoard
    .place-1 = Ash Village
    .story-1 = The dragon has borrowed the village’s savings. That was 300 years ago.
    .place-2 = Hot Springs
    .story-2 = The frogs come here to bathe, and leave their purses on the bank.
    .place-3 = Cold Forge
    .story-3 = The smiths ran off on pay day. Something is waking the bellows.
    .place-4 = Lava Steps
    .story-4 = The stepping stones float, for a while. Your boots have begun to smoke.
    .place-5 = The Crater
    .story-5 = The snoring that shook the whole mountain has just stopped.

journey-forest = The Hollow Oak
    .place-1 = Wood’s Edge
    .story-1 = Every shiny thing in town is gone. A trail of feathers leads into the wood.
    .place-2 = Badger’s Bank
    .story-2 = The badger looks after the magpies’ small change, and naps after lunch.
    .place-3 = Toadstool Glade
    .story-3 = You have passed this toadstool three times. Now it points at a trapdoor.
    .place-4 = Bramble Gate
    .story-4 = The thorns grow back as fast as you cut them, and a little closer.
    .place-5 = Magpie Court
    .story-5 = Nine floors of loot in one old oak, and the magpies are on their way home.

journey-moor = The Haunted Tower
    .place-1 = Crossroads
    .story-1 = A ghost has left you his fortune. He has not agreed to part with it.
    .place-2 = Pumpkin Field
    .story-2 = The pumpkins turn to watch you pass. One has a gold tooth.
    .place-3 = Witch’s Kitchen
    .story-3 = The witch is out. Her frogs say that they were treasure hunters too.
    .place-4 = Bat Belfry
    .story-4 = The bell rings thirteen, and the stairs start to rearrange themselves.
    .place-5 = Midnight Tower
    .story-5 = Your host walks through walls, and has never seen the need for a floor.

journey-coast = The Smugglers’ Light
    .place-1 = Foggy Quay
    .story-1 = The lighthouse has been shut for years. So who keeps lighting it?
    .place-2 = Herring Cellar
    .story-2 = The barrels say “herring”. Herring does not clink.
    .place-3 = Seal Rocks
    .story-3 = The seals will sell any secret for a fish. They have just sold yours.
    .place-4 = Storm Causeway
    .story-4 = Every seventh wave takes a piece of the road. That was the sixth.
    .place-5 = The Lantern
    .story-5 = The smugglers’ gold is up by the lamp. Move only while the beam looks away.

journey-star = The Fallen Star
    .place-1 = Stargazer’s Hut
    .story-1 = The stargazer has counted twice: one is missing, and the hills are glowing.
    .place-2 = Lantern Fair
    .story-2 = The frogs are selling stardust by the spoon. Where do they get it?
    .place-3 = Sleigh Shed
    .story-3 = Somebody in red has left a sleigh unlocked. You will bring it straight back.
    .place-4 = Aurora Bridge
    .story-4 = The bridge is made of northern lights, and it flickers.
    .place-5 = Star’s Nest
    .story-5 = The star sheds gold as it stirs. It is going home tonight, floor and all.
