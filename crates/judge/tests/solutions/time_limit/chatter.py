def jump(nums):
    while True:
        print("= 0" * 100)
