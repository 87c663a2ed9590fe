# What the animals say. Each line of a message is one remark of at most 36 characters. They are
# kind, and speak only of what has happened. `near-miss` follows the player's escape from a capture.

animal-1 = Chick
animal-1-temperament = Chick is tiny, and excited by everything
animal-1-greeting = Peep! I only just learnt this!
animal-1-captures =
    Peep! Did I do that?
    Ooh, shiny ones!
animal-1-is-captured =
    Wow! Where did they go?
    You are so clever!
animal-1-own-chain = Me again? Wheee!
animal-1-their-chain = Again and again! Peep!
animal-1-near-miss = Oh! They ran away!
animal-1-comeback = You zoomed past me!
animal-1-wins = I won? I won! Peep!
animal-1-loses =
    You won! Hooray for you!
    That was fun! Again?

animal-2 = Rabbit
animal-2-temperament = Rabbit is cheerful, and on your side
animal-2-greeting = Hello! Let’s hop to it!
animal-2-captures =
    Hop! Those are mine.
    Into my burrow they go!
animal-2-is-captured =
    Well spotted!
    Ooh, my ears felt that!
animal-2-own-chain = Hop, hop and hop again!
animal-2-their-chain = What a lot of hops!
animal-2-near-miss = You hopped away just in time!
animal-2-comeback = You caught up! Well done!
animal-2-wins = Lucky hops! You played well.
animal-2-loses =
    You did it! I’m proud of you.
    Well played! I’m all smiles.

animal-3 = Frog
animal-3-temperament = Frog never misses a joke
animal-3-greeting = Ribbit! Jump right in!
animal-3-captures =
    Slurp! Got them.
    Caught like flies!
animal-3-is-captured =
    Splash! There they go.
    That one made waves!
animal-3-own-chain = Lily pad to lily pad!
animal-3-their-chain = You leap like a frog!
animal-3-near-miss = Slippery! I missed.
animal-3-comeback = You leapfrogged me!
animal-3-wins = My pond today! Jump in again?
animal-3-loses =
    You made a big splash!
    A frog could not do better!

animal-4 = Hedgehog
animal-4-temperament = Hedgehog is shy and careful
animal-4-greeting = Oh, hello. I’ll go gently.
animal-4-captures =
    May I? Thank you.
    I’ll tuck these away.
animal-4-is-captured =
    Eep! Nicely done.
    I’ll curl up for a bit.
animal-4-own-chain = Oh my, still me?
animal-4-their-chain = You make me dizzy!
animal-4-near-miss = You were careful too.
animal-4-comeback = You crept right past me!
animal-4-wins = Oh! I won. Thank you for playing.
animal-4-loses =
    You won. That was lovely.
    You were sharper than my spines!

animal-5 = Cat
animal-5-temperament = Cat is sleepy, and a little proud
animal-5-greeting = Mm. I suppose I’m awake.
animal-5-captures =
    Pounce.
    Purr. These are mine now.
animal-5-is-captured =
    I meant to do that.
    Well. That woke me up.
animal-5-own-chain = Paw after paw after paw.
animal-5-their-chain = My whiskers are impressed.
animal-5-near-miss = The mouse got away.
animal-5-comeback = You landed on your feet!
animal-5-wins = Purr. Good game. Nap time.
animal-5-loses =
    You win. Have my sunny spot.
    Well played. I may even purr.

animal-6 = Panda
animal-6-temperament = Panda is easy-going and always hungry
animal-6-greeting = Hi, friend. No hurry.
animal-6-captures =
    Mmm, a little snack.
    Crunchy! Thank you.
animal-6-is-captured =
    There goes my lunch!
    Help yourself, friend.
animal-6-own-chain = One more bite. And another.
animal-6-their-chain = What an appetite!
animal-6-near-miss = Aw, I had my eye on those.
animal-6-comeback = You grew like bamboo!
animal-6-wins = Good game. Share some bamboo?
animal-6-loses =
    You won! Have a panda hug.
    That was a tasty game!

animal-7 = Fox
animal-7-temperament = Fox is sly and charming
animal-7-greeting = Good day! Shall we dance?
animal-7-captures =
    Now you see them…
    A little trick of mine.
animal-7-is-captured =
    Oho! Very sly.
    I wish I’d thought of that.
animal-7-own-chain = Step, step and twirl!
animal-7-their-chain = Such fancy footwork!
animal-7-near-miss = You saw through me!
animal-7-comeback = You turned the tables!
animal-7-wins = My trick worked. Well fought!
animal-7-loses =
    Outfoxed! I bow to you.
    You are the clever one today.

animal-8 = Elephant
animal-8-temperament = Elephant is gentle and forgets nothing
animal-8-greeting = Welcome, little friend.
animal-8-captures =
    One trunkful for me.
    Gently does it.
animal-8-is-captured =
    I shall remember that one.
    A mighty scoop!
animal-8-own-chain = Trunk to tail, on we go.
animal-8-their-chain = What a long parade!
animal-8-near-miss = You remembered those. Good.
animal-8-comeback = A long march, and you lead!
animal-8-wins = Thank you. A game to remember.
animal-8-loses =
    You won. I won’t forget it.
    I trumpet for you!

animal-9 = Lion
animal-9-temperament = Lion is grand and generous
animal-9-greeting = Welcome, brave challenger!
animal-9-captures =
    The lion’s share!
    A gift for the crown.
animal-9-is-captured =
    A bold stroke!
    That ruffled my mane!
animal-9-own-chain = The royal march goes on!
animal-9-their-chain = A magnificent charge!
animal-9-near-miss = A noble escape!
animal-9-comeback = You have a lion’s heart!
animal-9-wins = You fought well. Come back soon!
animal-9-loses =
    The crown is yours!
    I roar for the champion!

animal-10 = Owl
animal-10-temperament = Owl is quiet, and has read every book
animal-10-greeting = Good evening. Let us think.
animal-10-captures =
    Just as I counted.
    On silent wings.
animal-10-is-captured =
    Hoo! Most instructive.
    I must write that down.
animal-10-own-chain = One thought leads to the next.
animal-10-their-chain = A beautiful sequence.
animal-10-near-miss = Wisely seen.
animal-10-comeback = Remarkable. You are ahead.
animal-10-wins = A fine game. You are learning.
animal-10-loses =
    Hoo! Today you taught me.
    A rare win. Treasure it.
