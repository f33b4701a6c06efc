class Solution:
    def jump(self, nums):
        print "hello"
